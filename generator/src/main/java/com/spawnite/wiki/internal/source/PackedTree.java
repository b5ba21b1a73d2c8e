package com.spawnite.wiki.internal.source;

import com.spawnite.wiki.api.internal.Body;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.TreeIndex;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Shows a built site or a bundle as the source folder that it was made from: its manual and images
 * at their own paths, and none of the pages that were generated beside them.
 */
public final class PackedTree implements FileTree {
  private static final SourcePath REGISTRIES = new SourcePath(SiteLayout.REGISTRIES);
  private static final SourcePath ENTRIES = new SourcePath("wiki.json");

  private final FileTree site;
  private final Map<SourcePath, SourcePath> copies;
  private final Map<String, List<String>> includes;
  private final TreeIndex stored = new TreeIndex();
  private final TreeIndex linked = new TreeIndex();

  public PackedTree(FileTree site, Manifest manifest) {
    this.site = site;
    this.copies = manifest.copies();
    this.includes = manifest.includes();
    copies.forEach(
        (path, copy) -> {
          Item item = site.find(copy);
          if (item == null) {
            throw new ProblemException(
                Code.INVALID_BUNDLE,
                site.place(copy),
                "is in the manifest but not in the bundle",
                "build or download it again; a shaded or filtered jar may have lost files");
          }
          // Release 0.1.0 kept each included file whole, under this name. It is no page.
          boolean isIncluded = copy.value().matches("media/.*~x\\p{XDigit}{14}\\.[^.]+\\.txt");
          (isIncluded ? linked : stored).add(new Item(path, false, item.size(), item.version()));
        });
    for (String path : manifest.linked()) {
      linked.add(new Item(new SourcePath(path.replaceFirst("/$", "")), path.endsWith("/"), 0, 0));
    }
  }

  @Override
  public List<Item> children(SourcePath folder, Problems problems) {
    return isAsStored(folder) ? site.children(folder, problems) : stored.children(folder);
  }

  @Override
  public @Nullable Item find(SourcePath path) {
    if (isAsStored(path)) {
      return site.find(path);
    }
    Item item = stored.find(path);
    return item != null ? item : linked.find(path);
  }

  @Override
  public byte[] read(SourcePath file) {
    return site.read(storedAt(file));
  }

  @Override
  public Body body(SourcePath file) {
    return site.body(storedAt(file));
  }

  @Override
  public String label(SourcePath path) {
    return site.label(storedAt(path));
  }

  @Override
  public @Nullable Path onDisk(SourcePath path) {
    return site.onDisk(storedAt(path));
  }

  @Override
  public void close() {
    site.close();
  }

  /** Returns the files whose text a page was stored with. */
  public List<SourcePath> includedIn(SourcePath page) {
    return includes.getOrDefault(page.value(), List.of()).stream().map(SourcePath::new).toList();
  }

  private SourcePath storedAt(SourcePath path) {
    return copies.getOrDefault(path, path);
  }

  private boolean isAsStored(SourcePath path) {
    return (path.equals(ENTRIES) || path.equals(REGISTRIES) || path.isUnder(REGISTRIES))
        && !copies.containsKey(path);
  }
}
