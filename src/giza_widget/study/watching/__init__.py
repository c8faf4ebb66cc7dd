"""Recording a search, and telling it again a step at a time."""
