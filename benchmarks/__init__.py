"""Speed and memory, as ratios to baselines measured in the same run. See docs/performance.md."""
