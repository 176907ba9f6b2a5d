"""Domain terms after Fu, Wang and Mao (2009): candidates, their scores, and their ranking."""
