import zlib
from functools import partial

import numpy as np

from support_agent.knowledge.ingest import read_chunks
from support_agent.knowledge.readers import READERS
from support_agent.knowledge.sources import Document
from support_agent.knowledge.terms import terms
from support_agent.language.pack import ENGLISH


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
            row[[zlib.crc32(term.encode()) % self.width for term in terms(text, ENGLISH)]] = 1
        return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def pdf(*lines):
    """One page. An empty line parts paragraphs."""
    return laid_out([(72, 700 - 14 * number, line) for number, line in enumerate(lines)])


def laid_out(*pages, in_form=False):
    """A PDF whose pages are lists of (x, y, text), or (x, y, text, size)."""
    fonts = "/Font << /F1 3 0 R >>"
    font = "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding << /Differences [1 /uniF0B7] >> >>"
    objects, kids = ["<< /Type /Catalog /Pages 2 0 R >>", "", font], []

    def add(content, stream=None):
        objects.append(f"<< {content} /Length {len(stream)} >>\nstream\n{stream}\nendstream" if stream else content)
        return f"{len(objects)} 0 R"

    for page in pages:
        text = " ".join(f"BT /F1 {[*size, 12][0]} Tf {x} {y} Td ({line}) Tj ET" for x, y, line, *size in page) + " "
        form = add(f"/Subtype /Form /BBox [0 0 612 792] /Resources << {fonts} >>", text)
        contents = add("", "/Body Do") if in_form else add("", text)
        resources = f"/Resources << {fonts} /XObject << /Body {form} >> >>"
        kids.append(add(f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents {contents} {resources} >>"))
    objects[1] = f"<< /Type /Pages /Kids [{' '.join(kids)}] /Count {len(kids)} >>"
    body, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    return f"{body}{table}trailer\n<< /Size {len(objects) + 1} /Root 1 0 R >>\nstartxref\n{len(body)}\n%%EOF\n".encode()


def chunked(source, suffix=".md", base_url="", name="page"):
    """A page's chunks, and what was left out."""
    data = source.encode() if isinstance(source, str) else source
    return read_chunks(Document(name + suffix, data, partial(READERS[suffix], data)), ENGLISH, base_url)


def read(source, suffix=".md"):
    return [(chunk.heading, chunk.text) for chunk in chunked(source, suffix)[0]]
