"""Things to touch. Python holds the rules; JavaScript draws and reports gestures."""
