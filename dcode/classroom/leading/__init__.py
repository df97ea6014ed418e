"""Leading a class on the link: who is here, what the teacher has ordered, the wall and the pooled data."""
