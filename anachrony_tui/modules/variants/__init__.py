"""The three variants: Alternate Timeline and the two drafts."""
