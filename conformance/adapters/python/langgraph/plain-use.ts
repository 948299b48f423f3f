import { withSetup } from '../../library-setup.js';
import { pythonUse } from '../kit/python-use.js';

export const using = withSetup(pythonUse('langgraph'));
