import { useBackend } from '@lobscope/ml/engine/backend';

// A process of its own, so that a library that crashes as it loads is reported instead of ending the doctor.
console.log(JSON.stringify(await useBackend('auto')));
