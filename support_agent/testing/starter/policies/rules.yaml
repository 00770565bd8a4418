review_over: 500  # a dearer order is cancelled by a person
