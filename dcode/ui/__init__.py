"""What every widget and picture is built from. Python holds the rules; JavaScript only draws."""

LIVE_VIEW = "application/vnd.jupyter.widget-view+json"  # the kind of output that a widget is
