package cineload.read.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.apache.commons.io.IOUtils;

/** Numbered strings that are kept on disk, such as those that a workbook's cells share. */
public final class Strings implements Closeable {
  private final Path file;
  private final OutputStream out;
  private final RandomAccessFile in;
  private int[] starts = new int[1024];
  private int size;

  public Strings(Scratch scratch) throws IOException {
    file = scratch.newFile();
    out = new BufferedOutputStream(Files.newOutputStream(file));
    in = new RandomAccessFile(file.toFile(), "r");
  }

  /** Adds a string, and gives its number. */
  public int add(String text) throws IOException {
    if (size + 1 == starts.length) {
      starts = Arrays.copyOf(starts, size + size / 2);
    }
    byte[] bytes = text.getBytes(UTF_8);
    out.write(bytes);
    starts[size + 1] = starts[size] + bytes.length;
    return size++;
  }

  public String get(int number) throws IOException {
    byte[] bytes = new byte[starts[Objects.checkIndex(number, size) + 1] - starts[number]];
    out.flush();
    in.seek(starts[number]);
    in.readFully(bytes);
    return new String(bytes, UTF_8);
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(out, in);
    Files.delete(file);
  }
}
