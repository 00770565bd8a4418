"""Ingested docs, and the search index that is built from them."""

from sqlmodel import Field

from support_agent.storage.tables.base import Table, core_table


class PageRow(Table, table=True):
    __tablename__ = "support_pages"

    source: str = Field(primary_key=True)
    page: str = Field(primary_key=True)
    digest: str
    embedder: str
    chunks: str
    vectors: bytes


class IndexPartRow(Table, table=True):
    __tablename__ = "support_index"

    part: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    edition: str
    data: bytes


pages = core_table(PageRow)
index_parts = core_table(IndexPartRow)
