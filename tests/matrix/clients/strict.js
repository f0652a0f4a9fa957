// Usage: node strict.js HOMESERVER USER ACCESS_TOKEN
// matrix-js-sdk, which takes [action, ...arguments] as a line of JSON and answers with another.
import { createInterface } from "node:readline";
import { Attachment, EncryptedAttachment } from "@matrix-org/matrix-sdk-crypto-wasm";
import { ClientEvent, createClient } from "matrix-js-sdk";
import { OnlySignedDevicesIsolationMode } from "matrix-js-sdk/lib/crypto-api/index.js";

console.log = console.info = console.debug = console.error; // Standard output is for answers.

const [baseUrl, userId, accessToken] = process.argv.slice(2);
const { device_id: deviceId } = await createClient({ baseUrl, accessToken }).whoami();
const client = createClient({ baseUrl, userId, deviceId, accessToken });
await client.initRustCrypto({ useIndexedDB: false });
const crypto = client.getCrypto();

const synced = new Promise((resolve) => client.once(ClientEvent.Sync, resolve));
await client.startClient({ initialSyncLimit: 1000 });
await synced;

async function asRead(event) {
  await client.decryptEventIfNeeded(event);
  return {
    event_id: event.getId(),
    sender: event.getSender(),
    type: event.getType(),
    content: event.isDecryptionFailure() ? {} : event.getContent(),
    encrypted: event.isEncrypted(),
    failure: event.decryptionFailureReason,
  };
}

const actions = {
  /** Cross-sign this device. From now on, read nothing from an unsigned one and give it no key. */
  async beStrict() {
    crypto.setDeviceIsolationMode(new OnlySignedDevicesIsolationMode());
    await crypto.bootstrapCrossSigning({ authUploadDeviceSigningKeys: (upload) => upload(null) });
  },

  async isSigned() {
    await crypto.userHasCrossSigningKeys(userId, true); // This fetches the new signature.
    return (await crypto.getDeviceVerificationStatus(userId, deviceId)).signedByOwner;
  },

  async send(roomId, type, content) {
    return (await client.sendEvent(roomId, type, content)).event_id;
  },

  /** Each room's membership and events, leaving out state and what is still being sent. */
  async rooms() {
    const rooms = {};
    for (const room of client.getRooms()) {
      const events = room.getLiveTimeline().getEvents().filter((e) => !e.isState() && !e.status);
      rooms[room.roomId] = {
        membership: room.getMyMembership(),
        members: room.getJoinedMembers().map((member) => member.userId),
        events: await Promise.all(events.map(asRead)),
      };
    }
    return rooms;
  },

  async decryptFile(base64, file) {
    const attachment = new EncryptedAttachment(Buffer.from(base64, "base64"), JSON.stringify(file));
    return Buffer.from(Attachment.decrypt(attachment)).toString("base64");
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [action, ...parameters] = JSON.parse(line);
  process.stdout.write(`${JSON.stringify((await actions[action](...parameters)) ?? null)}\n`);
}
process.exit();
