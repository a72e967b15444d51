// Sealing on a tablet. A computer does the same in `exchange/computer_seals.py`.
import * as HPKE from "./runtime/hpke.js";

const suite = new HPKE.CipherSuite(
  HPKE.KEM_DHKEM_P256_HKDF_SHA256,
  HPKE.KDF_HKDF_SHA256,
  HPKE.AEAD_AES_128_GCM,
);
const CURVE = { name: "ECDH", namedCurve: "P-256" };

const bytesOf = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (one) => parseInt(one, 16));
const hexOf = (bytes) => Array.from(bytes, (one) => one.toString(16).padStart(2, "0")).join("");

export async function newKey() {
  const { privateKey } = await suite.GenerateKeyPair(true);
  const { kty, crv, x, y, d } = await crypto.subtle.exportKey("jwk", privateKey);
  return { kty, crv, x, y, d };
}

// Null if that is no key.
export async function seal(publicKey, heading, content) {
  const key = await suite.DeserializePublicKey(bytesOf(publicKey)).catch(() => null);
  if (!key) return null;
  const sealed = await suite.Seal(key, bytesOf(content), { info: bytesOf(heading) });
  return hexOf(sealed.encapsulatedSecret) + hexOf(sealed.ciphertext);
}

// Null if it was sealed for another key or heading, or has been changed.
export async function unseal({ d, ...publicPart }, heading, content) {
  const [sealed, cut] = [bytesOf(content), suite.KEM.Nenc];
  try {
    const pair = {
      privateKey: await crypto.subtle.importKey("jwk", { d, ...publicPart }, CURVE, false, ["deriveBits"]),
      publicKey: await crypto.subtle.importKey("jwk", publicPart, CURVE, true, []),
    };
    const options = { info: bytesOf(heading) };
    return hexOf(await suite.Open(pair, sealed.slice(0, cut), sealed.slice(cut), options));
  } catch {
    return null;
  }
}
