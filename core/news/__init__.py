"""Team news: Bayes, the reliability of sources, and the chance of winning the match."""
