-- An older link is put down to whoever launched its experiment, and goes if they have been removed.
ALTER TABLE "ShareLink" ADD COLUMN "makerId" TEXT;

UPDATE "ShareLink" SET "makerId" = "authorId" FROM "Experiment" WHERE "Experiment".id = "experimentId";

DELETE FROM "ShareLink" USING "User" WHERE "User".id = "makerId" AND "removedAt" IS NOT NULL;

ALTER TABLE "ShareLink" ALTER COLUMN "makerId" SET NOT NULL;

-- AddForeignKey
ALTER TABLE "ShareLink" ADD CONSTRAINT "ShareLink_makerId_fkey" FOREIGN KEY ("makerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
