<?xml version="1.0" encoding="utf-8"?>
<rss version="2.0">
  <channel>
    <title>Films of the week</title>
    <item><title>Heat (1995)</title></item>
    <item><title>Alien (1979)</title></item>
    <item><title>Fargo (1996)</title></item>
  </channel>
</rss>
