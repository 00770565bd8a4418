"""Outside models. Each is imported only when used."""
