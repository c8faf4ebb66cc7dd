"""A class at work: the children's boards, what each page shows of them, and the teacher's page."""
