"""Turns feedback into examples and words, by a reviewer's decisions."""
