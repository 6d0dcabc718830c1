"""The report for the case file: one content model, written as HTML or as Markdown."""
