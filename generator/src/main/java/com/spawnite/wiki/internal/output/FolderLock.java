package com.spawnite.wiki.internal.output;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Makes the writers of one folder take turns. The system frees it when one is killed. */
final class FolderLock {
  private FolderLock() {}

  /** Waits for the lock, which is held until the channel is closed. */
  static FileChannel acquire(Path file) throws IOException {
    FileChannel channel =
        FileChannel.open(
            file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
    while (true) {
      try {
        channel.lock();
        return channel;
      } catch (OverlappingFileLockException heldInThisJvm) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
      } catch (IOException e) {
        channel.close();
        throw e;
      }
    }
  }
}
