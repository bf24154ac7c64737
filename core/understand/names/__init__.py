"""Finding projects and organizations by whole, shortened or mistyped names."""
