package com.spawnite.wiki.internal.serve;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.kind.CatalogReader;
import com.spawnite.wiki.internal.kind.CodeKinds;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.kind.draft.KindInfo;
import com.spawnite.wiki.internal.kind.draft.Listing;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The game that the server runs in. Its thread only makes copies, from which the server's threads
 * do the rest, so that no frame waits for a file.
 */
public final class LiveWorld {
  private static final long PATIENCE_SECONDS = 2;

  private final Supplier<? extends World> world;
  private final Executor gameThread;
  private @Nullable Copy last;

  /** A task that the game has not run yet. Until it does, the last copy is used without waiting. */
  private @Nullable Future<Copy> unanswered;

  /** The game at one moment, with its kinds by the name of their source. */
  record Copy(World world, Map<String, List<WikiKind>> kinds, List<Problem> problems) {
    CatalogReader.Input inPlaceOf(CatalogReader.Input input) {
      Map<Source, List<WikiKind>> bySource = new HashMap<>();
      for (Source source : input.sources()) {
        bySource.put(source, kinds.getOrDefault(source.name(), List.of()));
      }
      return new CatalogReader.Input(
          input.sources(), bySource, input.builds(), world, input.dump());
    }
  }

  private record ListedKind(
      String name,
      @Nullable String title,
      @Nullable String plural,
      @Nullable String description,
      @Nullable String page,
      List<String> columns,
      List<Entry> entries)
      implements WikiKind {
    @Override
    public List<Entry> list(World world) {
      return entries;
    }
  }

  public LiveWorld(Supplier<? extends World> world, Executor gameThread) {
    this.world = world;
    this.gameThread = gameThread;
  }

  /**
   * Copies the world and the kinds' entries or, where the game does not answer, reuses the last.
   */
  synchronized Copy copy(Map<Source, List<WikiKind>> kinds) {
    last = ask(kinds);
    return last;
  }

  /** Copies the world alone, once there is a copy to fall back on. */
  synchronized @Nullable World copyWorld() {
    if (last == null) {
      return null;
    }
    last = new Copy(ask(Map.of()).world(), last.kinds(), last.problems());
    return last.world();
  }

  private Copy ask(Map<Source, List<WikiKind>> kinds) {
    if (last != null && unanswered != null && !unanswered.isDone()) {
      return last;
    }
    FutureTask<Copy> task = new FutureTask<>(() -> read(kinds));
    try {
      gameThread.execute(task);
      return last == null ? task.get() : task.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (TimeoutException paused) {
      unanswered = task;
      return requireNonNull(last);
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
      throw unreadable(closing);
    } catch (ExecutionException e) {
      throw unreadable(Objects.requireNonNullElse(e.getCause(), e));
    } catch (RuntimeException rejected) {
      throw unreadable(rejected);
    }
  }

  private Copy read(Map<Source, List<WikiKind>> kinds) {
    World live = requireNonNull(world.get(), "the world's supplier returned null");
    Problems problems = new Problems();
    Map<String, List<WikiKind>> listed = new HashMap<>();
    kinds.forEach(
        (source, own) -> {
          List<Listing> listings = CodeKinds.list(own, live, source, problems);
          listed.put(source.name(), listings.stream().map(LiveWorld::kindOf).toList());
        });
    return new Copy(CodeKinds.freeze(live, problems), listed, problems.sorted());
  }

  private static WikiKind kindOf(Listing listing) {
    List<Entry> entries = listing.drafts().stream().map(Draft::entry).toList();
    KindInfo it = listing.kind();
    return new ListedKind(
        it.name(), it.title(), it.plural(), it.description(), it.page(), it.columns(), entries);
  }

  private static ProblemException unreadable(Throwable cause) {
    return new ProblemException(
        Code.SERVER_FAILED,
        Place.of("the running game"),
        "cannot be read: " + cause,
        "check what LiveServer was given as its world and its game thread");
  }
}
