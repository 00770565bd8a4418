"""A company's own docs: reading, crawling, chunking and search."""
