export { announce, keepMessagesOnTop, toast } from '../kit/announcer.ts';
