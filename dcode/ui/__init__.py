"""What every widget and picture is built from. Python holds the rules; JavaScript only draws."""
