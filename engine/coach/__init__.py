"""The coach, which judges a decision from what its player could see."""
