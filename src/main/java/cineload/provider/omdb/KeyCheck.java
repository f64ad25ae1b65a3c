package cineload.provider.omdb;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.match.Request;
import cineload.provider.Reply;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;

/** Asks OMDb for one film, to learn whether OMDb accepts a key. */
public record KeyCheck(Settings settings, Clock clock) {
  private static final Request ANY_FILM = Request.id("tt0111161");

  public Reply run(String key) {
    Omdb omdb = new Omdb(settings.with(Setting.OMDB_API_KEY, key), clock);
    Duration timeout = settings.seconds(Setting.OMDB_TIMEOUT_SECONDS);
    try {
      HttpResponse<byte[]> response =
          HttpClient.newBuilder()
              .version(HttpClient.Version.HTTP_1_1)
              .build()
              .sendAsync(
                  HttpRequest.newBuilder(
                          URI.create(settings.text(Setting.OMDB_URL) + "?" + omdb.query(ANY_FILM)))
                      .build(),
                  HttpResponse.BodyHandlers.ofByteArray())
              .orTimeout(timeout.toSeconds(), TimeUnit.SECONDS)
              .join();
      return omdb.reply(ANY_FILM, response.statusCode(), response.body());
    } catch (CompletionException e) {
      return omdb.noReply(e);
    }
  }
}
