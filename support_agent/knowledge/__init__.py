"""A company's docs: reading, crawling, chunking, search, and whether a passage answers a question."""
