# Adds MySQL to compose.yaml, in place of SQLite.
services:
  cineload:
    environment:
      CINELOAD_DB_URL: jdbc:mysql://mysql:3306/films
      CINELOAD_DB_USER: cineload
      CINELOAD_DB_PASSWORD: ${CINELOAD_DB_PASSWORD:?set it to a long random text}
    depends_on:
      - mysql

  mysql:
    image: mysql:8.4
    restart: unless-stopped
    environment:
      MYSQL_RANDOM_ROOT_PASSWORD: "yes"
      MYSQL_DATABASE: films
      MYSQL_USER: cineload
      MYSQL_PASSWORD: ${CINELOAD_DB_PASSWORD}
    volumes:
      - mysql:/var/lib/mysql

volumes:
  mysql:
