# The shop's numbers. The rules and the help articles both read them from here.
currency: GBP
timezone: Europe/London
returns:
  window_days: 30        # from delivery; the last day counts
  review_over: 500       # a dearer order goes to a person
refunds:
  fastest_days: 5        # business days after the return arrives
  slowest_days: 10
shipping:
  overdue_days: 5        # a parcel later than this goes to a person
  free_from: 50
  standard: {price: 3.95, fastest_days: 3, slowest_days: 5}
  express: {price: 8.95, fastest_days: 1, slowest_days: 2}
hours:
  opens: "09:00"
  closes: "17:00"
