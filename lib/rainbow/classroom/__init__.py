"""A child's record, their way through a lesson, the station, and the teacher's screens."""
