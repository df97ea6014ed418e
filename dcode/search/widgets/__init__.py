"""The pictures of search, brought to life. They share one script, in `figure.js`."""
