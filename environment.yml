# conda env create -f environment.yml, then: conda activate dcode, then: dcode
name: dcode
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - ipywidgets>=8.1.5,<8.2
  - jupyterlab>=4.6,<5
  - matplotlib-base>=3.9
  - numpy>=1.26
  - nbval>=0.11
  - pytest>=8.2
  - pip
  - pip:
      - --prefer-binary
      - -e .
