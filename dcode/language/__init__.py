"""The core's statements, reasons, slips and events, as sentences for a pupil."""
