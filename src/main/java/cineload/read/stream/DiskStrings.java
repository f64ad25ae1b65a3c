package cineload.read.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.IOUtils;

/** Numbered strings that are kept on disk, such as those that a workbook's cells share. */
public final class DiskStrings implements Closeable {
  /** End offsets are kept in blocks, since growing one array would need twice the memory. */
  private static final int BLOCK = 4096;

  private final Path file;
  private final OutputStream out;
  private final RandomAccessFile in;
  private final List<int[]> ends = new ArrayList<>();
  private int size;

  public DiskStrings(ScratchFolder scratch) throws IOException {
    file = scratch.newFile();
    out = new BufferedOutputStream(Files.newOutputStream(file));
    in = new RandomAccessFile(file.toFile(), "r");
  }

  /** Adds a string and returns its number. */
  public int add(String text) throws IOException {
    if (size % BLOCK == 0) {
      ends.add(new int[BLOCK]);
    }
    byte[] bytes = text.getBytes(UTF_8);
    out.write(bytes);
    ends.get(size / BLOCK)[size % BLOCK] = start(size) + bytes.length;
    return size++;
  }

  public String get(int number) throws IOException {
    byte[] bytes = new byte[start(Objects.checkIndex(number, size) + 1) - start(number)];
    out.flush();
    in.seek(start(number));
    in.readFully(bytes);
    return new String(bytes, UTF_8);
  }

  private int start(int number) {
    return number == 0 ? 0 : ends.get((number - 1) / BLOCK)[(number - 1) % BLOCK];
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(out, in);
    Files.delete(file);
  }
}
