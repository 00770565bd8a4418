import zlib

import numpy as np

from support_agent.knowledge.terms import terms


class WordEmbedder:
    """A bag of hashed words."""

    def __init__(self, name="words", width=256, fails_after=None):
        self.name, self.width, self.fails_after = name, width, fails_after
        self.seen = []

    def embed(self, texts):
        if self.fails_after is not None and len(self.seen) >= self.fails_after:
            raise KeyboardInterrupt
        self.seen += texts
        rows = np.full((len(texts), self.width), 1e-4, np.float32)
        for row, text in zip(rows, texts, strict=True):
            row[[zlib.crc32(term.encode()) % self.width for term in terms(text)]] = 1
        return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def pdf(*lines):
    """One page. An empty line parts paragraphs."""
    stream = "BT /F1 12 Tf 14 TL 72 720 Td " + " ".join(f"({line}) Tj T*" for line in lines) + " ET"
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R"
        " /Resources << /Font << /F1 5 0 R >> >> >>",
        f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ]
    body, table = "%PDF-1.4\n", "xref\n0 6\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    return f"{body}{table}trailer\n<< /Size 6 /Root 1 0 R >>\nstartxref\n{len(body)}\n%%EOF\n".encode()
