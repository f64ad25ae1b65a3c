# Its ".xls" file, which is a web page.
name: Kinopoisk
versions: replace
columns: [русскоязычное название, оригинальное название]
roles:
  # A Russian film has no original title.
  title: [оригинальное название, русскоязычное название]
  other-title: русскоязычное название
  year: год
  rating: моя оценка
  rated-on: дата и время
rating-scale: 10
date-order: dmy
