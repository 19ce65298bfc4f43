"""Run For It: three rolls to build a run."""
