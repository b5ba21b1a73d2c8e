package com.spawnite.wiki.internal.emit.search;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Wiki;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The documents of a wiki, with their sections numbered and their text cut into chunks. Entries
 * come first, kind by kind, so an entry and its document have one number. Reads no text, and so is
 * quick.
 */
final class Corpus {
  private static final int CHUNK_LENGTH = 25_000;
  private static final int CHUNKS_PER_SHARD = 4;

  /**
   * The text is kept between its two uses where it takes at most one part in this many of the heap.
   */
  private static final int HEAP_SHARE = 20;

  private final List<Document> documents = new ArrayList<>();
  private final List<Integer> chunkStarts = new ArrayList<>();
  private final int[] firstSections;
  private final AtomicReferenceArray<@Nullable List<Document.Section>> kept;
  private final boolean hasRoom;

  Corpus(Wiki wiki) {
    for (KindNode kind : wiki.kinds()) {
      for (EntryNode entry : kind.entriesAndStubs()) {
        documents.add(Document.of(entry, wiki));
      }
    }
    for (KindNode kind : wiki.kinds()) {
      documents.add(Document.of(kind, wiki));
    }
    for (PageNode page : wiki.pages()) {
      if (page.owner() == null) {
        documents.add(Document.of(page, wiki));
      }
    }
    firstSections = new int[documents.size() + 1];
    kept = new AtomicReferenceArray<>(documents.size());
    long filled = CHUNK_LENGTH;
    for (int i = 0; i < documents.size(); i++) {
      firstSections[i + 1] = firstSections[i] + documents.get(i).sectionCount();
      int length = documents.get(i).estimatedLength();
      if (filled + length > CHUNK_LENGTH) {
        chunkStarts.add(i);
        filled = 0;
      }
      filled += length;
    }
    hasRoom =
        (long) chunkStarts.size() * CHUNK_LENGTH * HEAP_SHARE < Runtime.getRuntime().maxMemory();
  }

  List<Document> documents() {
    return documents;
  }

  /**
   * Reads a document's sections for their terms, and keeps them for their excerpts if there is
   * room.
   */
  List<Document.Section> readAndKeep(int document) {
    List<Document.Section> sections = documents.get(document).sections();
    kept.set(document, hasRoom ? sections : null);
    return sections;
  }

  /** Returns a document's sections, and no longer keeps them. */
  List<Document.Section> take(int document) {
    List<Document.Section> sections = kept.getAndSet(document, null);
    return sections == null ? documents.get(document).sections() : sections;
  }

  /** Returns the number of a document's first section; past the last one, how many there are. */
  int firstSection(int document) {
    return firstSections[document];
  }

  int documentOf(int section) {
    int found = Arrays.binarySearch(firstSections, section);
    return found >= 0 ? found : -found - 2;
  }

  int chunkCount() {
    return chunkStarts.size();
  }

  /** Returns the number of a chunk's first document; past the last one, how many there are. */
  int firstDocument(int chunk) {
    return chunk < chunkStarts.size() ? chunkStarts.get(chunk) : documents.size();
  }

  int shardCount() {
    return chunkCount() / CHUNKS_PER_SHARD + 1;
  }
}
