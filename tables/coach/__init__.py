"""The coach on the site: kept reviews of finished hands, and what is made from them."""
