"""What is under test. Rule steps put calls to a subject, and never learn which kind it is."""
