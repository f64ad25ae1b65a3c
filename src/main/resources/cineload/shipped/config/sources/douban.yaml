# The workbook of the browser extension Tofu. Its sheets of books, music and games look the same.
name: Douban
versions: replace
parts:
  has: [看过, 想看]
  lists: [看过, 在看, 想看]
columns: [标题, 简介, 我的评分]
roles:
  title: 标题
  year: 简介
  rating: 我的评分
  rated-on: 创建时间
rating-scale: 5
layouts:
  - file-names: [看过]
    all-seen: true
  - {}
