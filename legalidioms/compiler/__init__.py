"""From the records of a case to a model: its network, question, findings and suppositions."""
