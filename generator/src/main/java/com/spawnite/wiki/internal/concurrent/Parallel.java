package com.spawnite.wiki.internal.concurrent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Spreads work over threads of its own, which end with the call. Results keep the input's order.
 */
public final class Parallel {
  /** Room for the deepest input that the limits allow, through recursive parsers. */
  private static final long STACK_BYTES = 64L << 20;

  private Parallel() {}

  public static <T> void forEach(List<T> items, Consumer<? super T> work) {
    run(items.size(), index -> work.accept(items.get(index)));
  }

  @SuppressWarnings("unchecked")
  public static <T, R> List<R> map(List<T> items, Function<? super T, ? extends R> work) {
    Object[] results = new Object[items.size()];
    run(items.size(), index -> results[index] = work.apply(items.get(index)));
    return (List<R>) Arrays.asList(results);
  }

  /** Runs one job on this thread and another on a new one, and returns once both have ended. */
  public static <T> T beside(Runnable other, Supplier<T> own) {
    List<T> result = new ArrayList<>();
    run(1, index -> other.run(), () -> result.add(own.get()));
    return result.get(0);
  }

  private static void run(int count, IntConsumer work) {
    run(count, work, () -> {});
  }

  private static void run(int count, IntConsumer work, Runnable meanwhile) {
    AtomicInteger next = new AtomicInteger();
    AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    Runnable worker =
        () -> {
          for (int i = next.getAndIncrement();
              i < count && failure.get() == null;
              i = next.getAndIncrement()) {
            try {
              work.accept(i);
            } catch (RuntimeException | Error e) {
              failure.compareAndSet(null, e);
            }
          }
        };
    List<Thread> threads = new ArrayList<>();
    for (int i = Math.min(count, Runtime.getRuntime().availableProcessors()); i > 0; i--) {
      Thread thread = new Thread(null, worker, "spawnite-wiki-" + i, STACK_BYTES);
      thread.setDaemon(true);
      thread.start();
      threads.add(thread);
    }
    try {
      meanwhile.run();
    } finally {
      threads.forEach(Parallel::join);
    }
    Throwable thrown = failure.get();
    if (thrown instanceof RuntimeException exception) {
      throw exception;
    }
    if (thrown instanceof Error error) {
      throw error;
    }
  }

  /** Waits through interrupts, since a caller must never see half of the results. */
  private static void join(Thread thread) {
    boolean interrupted = false;
    while (thread.isAlive()) {
      try {
        thread.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
