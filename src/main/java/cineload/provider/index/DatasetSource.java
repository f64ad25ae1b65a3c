package cineload.provider.index;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLConnection;
import java.util.Objects;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.lang3.StringUtils;

/** Where IMDb's files come from: an address or a folder. They are streamed, and never kept. */
public record DatasetSource(URI base, Watcher watcher) {
  private static final int TIMEOUT_MILLIS = 60_000;

  /** Hears how far the reading of a file is. The size is -1 if it is not known. */
  @FunctionalInterface
  public interface Watcher {
    void at(String stage, long done, long size);
  }

  InputStream open(Dataset dataset) throws IOException {
    URLConnection connection =
        connect(URI.create(StringUtils.stripEnd(base.toString(), "/") + "/" + dataset.fileName()));
    InputStream bytes = connection.getInputStream();
    long size = connection.getContentLengthLong();
    return new BufferedInputStream(
        new ProxyInputStream(bytes) {
          private long done;

          @Override
          protected void afterRead(int count) {
            done += Math.max(0, count);
            watcher.at(dataset.fileName(), done, size);
          }
        },
        1 << 16);
  }

  /** Java follows every redirect but one that changes the scheme. To https, that is safe. */
  private static URLConnection connect(URI address) throws IOException {
    URLConnection connection = address.toURL().openConnection();
    connection.setConnectTimeout(TIMEOUT_MILLIS);
    connection.setReadTimeout(TIMEOUT_MILLIS);
    connection.setRequestProperty("User-Agent", "cineload");
    if (connection instanceof HttpURLConnection http && http.getResponseCode() / 100 == 3) {
      String target = Objects.toString(http.getHeaderField("Location"));
      http.disconnect();
      if (!address.getScheme().equals("http") || !target.matches("(?i)https://\\S+")) {
        throw new IOException("it redirects to " + target + ", which is not followed");
      }
      return connect(URI.create(target));
    }
    return connection;
  }
}
