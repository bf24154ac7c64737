"""Mentions become a plan. Each must find its place in it, or the question is not answered."""
