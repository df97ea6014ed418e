"""Long runs. A lesson may use no thread, so the browser sends ticks, and Python plays a slice for each."""
