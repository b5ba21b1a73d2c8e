package com.spawnite.wiki.internal.pipeline;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.spawnite.wiki.api.WikiKind;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Loads a game's classes apart from our libraries, so that it gets its own versions of them. Its
 * calls that would end the JVM throw instead, since that JVM may be Maven's or a server's.
 */
public final class GameClassLoader extends URLClassLoader {
  private static final Set<String> EXITS =
      Set.of("java/lang/System.exit", "java/lang/Runtime.exit", "java/lang/Runtime.halt");
  private static final String OWN_NAME = Type.getInternalName(GameClassLoader.class);

  GameClassLoader(URL[] classpath) {
    super(classpath, ClassLoader.getPlatformClassLoader());
  }

  /** Stands in for {@link System#exit}. */
  @SuppressWarnings("DoNotCallSuggester") // Only rewritten classes call it.
  public static void exit(int status) {
    throw new SecurityException("it called System.exit(" + status + ")");
  }

  /** Stands in for {@link Runtime#exit} and {@link Runtime#halt}. */
  public static void exit(Runtime runtime, int status) {
    exit(status);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.startsWith(WikiKind.class.getPackageName() + ".")
        || name.equals(GameClassLoader.class.getName())) {
      return Class.forName(name, false, GameClassLoader.class.getClassLoader());
    }
    String file = name.replace('.', '/') + ".class";
    try (InputStream in = getResourceAsStream(file)) {
      byte[] changed = in == null ? null : withoutExits(in.readAllBytes());
      if (changed == null) {
        return super.findClass(name);
      }
      // A game may look for its assets beside its code.
      String url = findResource(file).toString();
      URI home =
          URI.create(
              url.startsWith("jar:")
                  ? url.substring(4, url.indexOf("!/"))
                  : url.substring(0, url.length() - file.length()));
      return defineClass(
          name, changed, 0, changed.length, new CodeSource(home.toURL(), (CodeSigner[]) null));
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  /** Returns null for a class that has no such call. */
  private static byte @Nullable [] withoutExits(byte[] bytes) {
    String constants = new String(bytes, ISO_8859_1);
    if (!constants.contains("\1\0\4exit") && !constants.contains("\1\0\4halt")) {
      return null;
    }
    // The reader refuses a version that it does not know, though these instructions never change.
    byte[] known = bytes.clone();
    known[7] = (byte) Math.min(bytes[7], Opcodes.V17);
    ClassWriter out = new ClassWriter(0);
    new ClassReader(known)
        .accept(
            new ClassVisitor(Opcodes.ASM9, out) {
              @Override
              public MethodVisitor visitMethod(
                  int access, String name, String type, String signature, String[] thrown) {
                return new Redirection(super.visitMethod(access, name, type, signature, thrown));
              }
            },
            0);
    byte[] changed = out.toByteArray();
    changed[7] = bytes[7];
    return changed;
  }

  private static final class Redirection extends MethodVisitor {
    Redirection(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String type, boolean isInterface) {
      if (EXITS.contains(owner + "." + name)) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, OWN_NAME, "exit", typeFor(owner), false);
      } else {
        super.visitMethodInsn(opcode, owner, name, type, isInterface);
      }
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String type, Handle bootstrap, Object... arguments) {
      for (int i = 0; i < arguments.length; i++) {
        if (arguments[i] instanceof Handle method
            && EXITS.contains(method.getOwner() + "." + method.getName())) {
          arguments[i] =
              new Handle(
                  Opcodes.H_INVOKESTATIC, OWN_NAME, "exit", typeFor(method.getOwner()), false);
        }
      }
      super.visitInvokeDynamicInsn(name, type, bootstrap, arguments);
    }

    private static String typeFor(String owner) {
      return owner.endsWith("System") ? "(I)V" : "(Ljava/lang/Runtime;I)V";
    }
  }
}
