"""The fact store and its graph projection."""
