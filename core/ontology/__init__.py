"""Properties, units, code lists, places and the glossary."""
