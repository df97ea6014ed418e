"""The board on which a pupil builds a proof."""
